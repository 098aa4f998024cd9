<!-- Ambush | 伏击 -->
<bulletml>
  <!-- A ring hangs in the air, then every star in it turns on the ship. -->
  <action label="top">
    <repeat>
      <times>9999</times>
      <action>
        <actionRef label="trap"><param>10.5+12*$rank-(10.5+12*$rank)%1</param></actionRef>
        <wait>56-32*$rank</wait>
        <actionRef label="veil"><param>14.5+26*$rank-(14.5+26*$rank)%1</param></actionRef>
        <wait>60-36*$rank</wait>
      </action>
    </repeat>
  </action>
  <action label="trap">
    <fire><direction type="absolute">360*$rand</direction><speed>4</speed><bulletRef label="gold-star"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire><direction type="sequence">360/$1</direction><speed>4</speed><bulletRef label="gold-star"/></fire>
      </action>
    </repeat>
  </action>
  <action label="veil">
    <fire>
      <direction type="absolute">360*$rand</direction>
      <speed>1.3+0.6*$rank</speed>
      <bulletRef label="violet-ball"/>
    </fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire>
          <direction type="sequence">360/$1</direction>
          <speed>1.3+0.6*$rank</speed>
          <bulletRef label="violet-ball"/>
        </fire>
      </action>
    </repeat>
    <fire><direction type="sequence">540/$1</direction><speed>1+0.5*$rank</speed><bulletRef label="pink-pellet"/></fire>
    <repeat>
      <times>$1-1</times>
      <action>
        <fire>
          <direction type="sequence">360/$1</direction>
          <speed>1+0.5*$rank</speed>
          <bulletRef label="pink-pellet"/>
        </fire>
      </action>
    </repeat>
  </action>
  <bullet label="gold-star">
    <action>
      <changeSpeed><speed>0</speed><term>40</term></changeSpeed>
      <wait>60</wait>
      <fire><direction type="aim">0</direction><speed>0.6</speed><bulletRef label="red-needle"/></fire>
      <vanish/>
    </action>
  </bullet>
  <bullet label="red-needle">
    <action>
      <changeSpeed><speed>2.2+1.2*$rank</speed><term>50</term></changeSpeed>
    </action>
  </bullet>
  <bullet label="violet-ball"/>
  <bullet label="pink-pellet"/>
</bulletml>
