<!-- Searchlight | 探照灯 -->
<bulletml>
  <!-- A stream that sweeps across the ship and back. -->
  <action label="top">
    <wait>20</wait>
    <actionRef label="sweep"><param>1</param></actionRef>
    <actionRef label="sweep"><param>-1</param></actionRef>
  </action>
  <action label="sweep">
    <fire><direction type="aim">-42*$1</direction><speed>1.7+1*$rank</speed><bulletRef label="violet-rice"/></fire>
    <repeat>
      <times>5+8*$rank</times>
      <action>
        <wait>4</wait>
        <fire>
          <direction type="sequence">84*$1/(5+8*$rank)</direction>
          <speed type="sequence">0</speed>
          <bulletRef label="violet-rice"/>
        </fire>
      </action>
    </repeat>
    <wait>90-45*$rank</wait>
  </action>
  <bullet label="violet-rice"/>
</bulletml>
